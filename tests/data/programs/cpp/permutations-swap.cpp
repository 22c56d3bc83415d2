#include<iostream>
#include<string>
#include<cstdlib>
using namespace std;
int cont=0;
void anagrammi(string &s,size_t k)
{
	if(k==s.length())
	{
		cont++;
		cout<<cont<<") "<<s<<endl;
	}
	else
	for(size_t i=k;i<s.length();i++)
	{
		swap(s[k],s[i]);
		anagrammi(s,k+1);
		swap(s[k],s[i]); //rimetto a posto
	}
}
int main()
{
	string parola="ramo";
	anagrammi(parola,0);
	cout<<"la parola \""<<parola<<"\" ha "<<cont<<" anagrammi"<<endl;
	system("pause");
	return 0;
}
