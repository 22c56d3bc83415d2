#include <iostream>
#include <iomanip>
#include <cmath>
#include <cstring>
#define MAX 300
using namespace std;

int main(){
    bool primo[MAX+1];
    memset(primo,true,sizeof primo);
    primo[0]=primo[1]=false;
    for(int i=2;i<=sqrt(MAX);i++){
        if(primo[i]==true){
            for(int j=i*i;j<=MAX;j+=i) primo[j]=false;
        }
    }
    int quanti=0;
    for(int i=0;i<=MAX;i++){
        if(!primo[i]) continue;
        cout<<setw(5)<<i;
        if(++quanti%10==0) cout<<endl;
    }
    cout<<"\nSono il "<<fixed<<setprecision(1)<<100.0*quanti/MAX<<"%"<<endl;
}
